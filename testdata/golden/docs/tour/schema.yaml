# One of everything that a page can show.
name: depot
displayName: Depot
version: 2.1.0
description: Manages warehouses and the robots in them.
publisher: Example
license: Apache-2.0
repository: https://example.com/depot
language:
  go: {importBasePath: example.com/depot/sdk/go/depot}
config:
  variables:
    region:
      type: string
      description: Where the warehouses are.
      default: north
      defaultInfo: {environment: [DEPOT_REGION, REGION]}
    apiKey: {type: string, secret: true, description: The key of the account.}
provider:
  description: Talks to one region.
  inputProperties:
    region: {type: string, description: Where the warehouses are.}
types:
  depot:index:Climate:
    type: string
    description: How a zone is kept.
    enum:
      - {name: Ambient, value: ambient, description: As it comes.}
      - {name: Frozen, value: frozen, deprecationMessage: Freezers are gone.}
  depot:index:Zone:
    type: object
    description: A part of a warehouse, which can have parts itself.
    required: [climate]
    properties:
      climate: {$ref: "#/types/depot:index:Climate"}
      innerZones: {type: array, items: {$ref: "#/types/depot:index:Zone"}, description: The zones within.}
  depot:index:Spare:
    type: object
    description: Nothing uses this, so it has its own page.
    properties:
      size:
        oneOf: [{type: integer}, {$ref: "#/types/depot:index:Zone"}]
  depot:fleet/v1:Route:
    type: object
    required: [stops]
    properties:
      stops: {type: object, additionalProperties: {type: integer}}
resources:
  depot:index:Warehouse:
    description: |
      A building with shelves. Set <span pulumi-lang-nodejs="`dockCount`" pulumi-lang-python="`dock_count`" pulumi-lang-go="`DockCount`" pulumi-lang-dotnet="`DockCount`">`dockCount`</span> first,
      then add a {{% ref #/resources/depot:fleet%2Fv1:Robot %}}. See [importing](#import).

      > **Note:** Zones cannot overlap.

      ## Example Usage

      <!--Start PulumiCodeChooser -->
      ```typescript
      const main = new depot.Warehouse("main", { dockCount: 2 }); // two docks
      ```
      ```python
      main = depot.Warehouse("main", dock_count=2)
      ```
      ```yaml
      resources:
        main:
          type: depot:Warehouse
      ```
      <!--End PulumiCodeChooser -->

      ## Import

      ```sh
      $ pulumi import depot:index:Warehouse main <warehouse_id>
      ```
    requiredInputs: [dockCount, zones]
    inputProperties:
      dockCount: {type: integer, description: The number of docks., willReplaceOnChanges: true}
      zones: {type: array, items: {$ref: "#/types/depot:index:Zone"}, description: Its zones.}
      doorCode: {type: string, secret: true, default: "0000", description: Opens the door.}
      gates:
        type: integer
        deprecationMessage: "Use {{% ref #/resources/depot:index:Warehouse/inputProperties/dockCount %}}."
    required: [address, dockCount]
    properties:
      address: {type: string, description: Where it was built.}
      dockCount: {type: integer, description: The number of docks.}
      doorCode: {type: string, secret: true, replaceOnChanges: true, description: Opens the door.}
    stateInputs:
      properties:
        address: {type: string, description: Where it was built.}
  depot:fleet/v1:Robot:
    description: Carries boxes. It never tires.
    isComponent: true
    requiredInputs: [home, route]
    inputProperties:
      home: {$ref: "#/resources/depot:index:Warehouse"}
      route: {$ref: "#/types/depot:fleet/v1:Route", plain: true}
    methods:
      driveTo: depot:fleet/v1:Robot/driveTo
  depot:fleet/v1:Script:
    description: Runs a file of orders.
    isOverlay: true
    isComponent: true
    overlaySupportedLanguages: [nodejs, csharp]
    inputProperties:
      filePath: {type: string}
functions:
  depot:fleet/v1:Robot/driveTo:
    description: Sends the robot away.
    inputs:
      required: [__self__, shelfName]
      properties:
        __self__: {$ref: "#/resources/depot:fleet/v1:Robot"}
        shelfName: {type: string}
    outputs:
      required: [seconds]
      properties:
        seconds: {type: number, description: How long it took.}
  depot:index:getWarehouse:
    description: Finds a warehouse.
    deprecationMessage: Look it up by its ID.
    inputs:
      required: [near]
      properties:
        near: {$ref: "#/types/depot:index:Zone"}
    outputs:
      required: [address]
      properties:
        address: {type: string}
