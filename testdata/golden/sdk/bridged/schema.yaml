# A provider bridged from Terraform: a module format, state inputs, compatibility names and markup.
name: harbor
description: Moors boats.
pluginDownloadURL: https://example.com/harbor
meta:
  moduleFormat: (.*)(?:/[^/]*)
language:
  nodejs: {compatibility: tfbridge20, disableUnionOutputTypes: true, packageDescription: Moors boats.}
  python: {compatibility: tfbridge20, pyproject: {enabled: true}, inputTypes: classes-and-dicts}
  go: {importBasePath: example.com/harbor/sdk/go/harbor, generateResourceContainerTypes: true, generateExtraInputTypes: true}
config:
  variables:
    port: {type: string, description: The home port., defaultInfo: {environment: [HARBOR_PORT]}}
    retries: {type: integer, default: 3}
provider:
  properties:
    port: {type: string}
  inputProperties:
    port: {type: string, description: The home port., defaultInfo: {environment: [HARBOR_PORT]}}
    retries: {type: integer, default: 3}
  methods:
    terraformConfig: pulumi:providers:harbor/terraformConfig
types:
  harbor:dock/BerthSize:BerthSize:
    type: object
    properties:
      maxLength: {type: number, description: In metres.}
    required: [maxLength]
  harbor:dock/getBerthFilter:getBerthFilter:
    type: object
    properties:
      values: {type: array, items: {type: string}}
resources:
  harbor:dock/berth:Berth:
    description: |-
      A place to moor, which needs <span pulumi-lang-nodejs="`boatName`" pulumi-lang-python="`boat_name`" pulumi-lang-go="`BoatName`">`boatName`</span>.

      ## Example Usage

      <!--Start PulumiCodeChooser -->
      ```typescript
      new harbor.dock.Berth("a", { boatName: "Wren" });
      ```
      ```python
      harbor.dock.Berth("a", boat_name="Wren")
      ```
      <!--End PulumiCodeChooser -->

      ## Import

      ```sh<break>
      $ pulumi import harbor:dock/berth:Berth a <berth_id>
      ```<break>
    aliases: [{type: "harbor:index/berth:Berth"}]
    inputProperties: &berth
      boatName: {type: string, description: The boat that moors here.}
      size: {$ref: "#/types/harbor:dock/BerthSize:BerthSize"}
      gateCode: {type: string, secret: true}
      boat:
        type: string
        deprecationMessage: Use <span pulumi-lang-nodejs="`boatName`" pulumi-lang-python="`boat_name`">`boatName`</span>.
    requiredInputs: [boatName]
    properties: *berth
    required: [boatName]
    stateInputs: {type: object, properties: *berth}
functions:
  harbor:dock/getBerth:getBerth:
    description: Finds a berth.
    inputs:
      properties:
        filters: {type: array, items: {$ref: "#/types/harbor:dock/getBerthFilter:getBerthFilter"}}
        boatName: {type: string}
      required: [boatName]
    outputs:
      properties:
        id: {type: string}
      required: [id]
  pulumi:providers:harbor/terraformConfig:
    inputs:
      properties:
        __self__: {$ref: "#/provider"}
      required: [__self__]
    outputs:
      properties:
        result: {type: object, additionalProperties: {$ref: "pulumi.json#/Any"}}
      required: [result]
