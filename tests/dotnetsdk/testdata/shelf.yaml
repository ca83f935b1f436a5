name: shelf
version: 3.0.0-alpha.1
publisher: Shelving Ltd
description: Holds things.
language:
  csharp: {respectSchemaVersion: true}
resources:
  shelf:index:Shelf:
    inputProperties:
      thing: {$ref: "/odd-name/v2.5.0/schema.json#/resources/odd-name:index:Thing"}
