# With an Output for Bee.bees, this compiles only if TypeScript looks at Ant's list before its map.
name: loops
resources:
  loops:index:Ant:
    properties:
      byName: {type: object, additionalProperties: {$ref: "#/resources/loops:index:Bee"}}
      inOrder: &bees {type: array, items: {$ref: "#/resources/loops:index:Bee"}}
  loops:index:Bee:
    properties:
      bees: *bees
functions:
  loops:index:findAnt:
    outputs: {$ref: "#/resources/loops:index:Ant"}
