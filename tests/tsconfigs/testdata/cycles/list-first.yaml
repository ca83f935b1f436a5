# With an Output for Cat.dog, this compiles only if TypeScript reaches the cycle through Bee's list of eels.
name: loops
resources:
  loops:index:Ant:
    properties:
      bee: {$ref: "#/resources/loops:index:Bee"}
  loops:index:Bee:
    properties:
      eels: &eels {type: array, items: {$ref: "#/resources/loops:index:Eel"}}
  loops:index:Cat:
    properties:
      dog: {$ref: "#/resources/loops:index:Dog"}
  loops:index:Dog:
    properties:
      eels: *eels
  loops:index:Eel:
    properties:
      cats: {type: object, additionalProperties: {$ref: "#/resources/loops:index:Cat"}}
