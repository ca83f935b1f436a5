# Its package.json has no version yet, and its names hide Node's "module". An overlay replaces fan.ts.
name: rack
config:
  variables:
    module: {type: string, default: psu}
resources:
  rack:index:Shelf:
    properties:
      above: {$ref: "#/resources/rack:index:Shelf"}
functions:
  rack:index:module:
    outputs: {properties: {found: {type: string}}}
  rack:index:fan: {}
