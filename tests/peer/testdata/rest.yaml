# With the schemas of the wire tests, this makes Pulumi's C# generator use all of the runtime that it can.
name: rest
version: 1.0.0
language:
  csharp: {dictionaryConstructors: true}
resources:
  rest:index:Shelf:
    aliases: [{type: "rest:index:Rack"}]
    inputProperties: &properties
      document: {$ref: "pulumi.json#/Json"}
      either: {oneOf: [{type: string}, {type: integer}], default: wide}
      codes: {type: array, items: {type: string}, secret: true}
    properties: *properties
