name: depot
version: 1.0.0
language:
  go:
    importBasePath: example.com/depot/sdk/go/depot
resources:
  depot:index:Bucket:
    inputProperties:
      label: {type: string, description: The name that people see.}
      zoneId: {type: string, description: The zone to pin it to.}
