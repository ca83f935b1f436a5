name: depot
version: 1.1.0
language:
  go:
    importBasePath: example.com/depot/sdk/go/depot
resources:
  depot:index:Bucket: {}
  depot:index:Zone:
    description: A place where buckets are kept.
    inputProperties:
      name: {type: string}
    requiredInputs: [name]
functions:
  depot:index:getZone:
    inputs:
      properties:
        name: {type: string}
    outputs:
      properties:
        capacity: {type: integer}
  depot:index:getZones:
    outputs:
      properties:
        names: {type: array, items: {type: string}}
