name: depot
version: 1.1.0
language:
  go:
    importBasePath: example.com/depot/sdk/go/depot
resources:
  depot:index:Site:
    isComponent: true
    inputProperties:
      folder: {type: string, plain: true, description: The folder to publish.}
      indexPage: {type: string, plain: true, description: The page to serve for a folder.}
    requiredInputs: [folder]
