# A package that uses a resource, a type, an enum and the provider of another, and a built-in resource.
name: hedge
version: 0.1.0
language:
  go: {importBasePath: example.com/hedge/sdk/go/hedge}
resources:
  hedge:index:Row:
    isComponent: true
    inputProperties: &row
      bed: {$ref: "/garden/v1.4.0/schema.json#/resources/garden:beds:Bed"}
      soil: {$ref: "/garden/v1.4.0/schema.json#/types/garden:beds:Soil"}
      sun: {$ref: "/garden/v1.4.0/schema.json#/types/garden:index:Sun"}
      gardener: {$ref: "/garden/v1.4.0/schema.json#/provider"}
      neighbour: {$ref: "/pulumi/v3.0.0/schema.json#/resources/pulumi:pulumi:StackReference"}
    properties: *row
