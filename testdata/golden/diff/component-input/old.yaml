name: depot
version: 1.0.0
language:
  go:
    importBasePath: example.com/depot/sdk/go/depot
resources:
  depot:index:Site:
    isComponent: true
    inputProperties:
      folder: {type: string, plain: true, description: The folder to publish.}
    requiredInputs: [folder]
