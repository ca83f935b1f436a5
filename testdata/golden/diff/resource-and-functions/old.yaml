name: depot
version: 1.0.0
language:
  go:
    importBasePath: example.com/depot/sdk/go/depot
resources:
  depot:index:Bucket: {}
functions:
  depot:index:getZone:
    inputs:
      properties:
        name: {type: string}
    outputs:
      properties:
        capacity: {type: integer}
