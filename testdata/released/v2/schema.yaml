name: depot
version: 1.0.0
types:
  depot:index:Tier: {type: string, enum: [{value: hot}, {value: cold}]}
  depot:index:Rule: {type: object, properties: {port: {type: integer, default: 80}}}
  depot:index:Spare: {type: object, properties: {note: {type: string}}}
resources:
  depot:index:Crate: {}
  depot:store:Shelf:
    inputProperties:
      label: {type: string}
      rules: {type: array, items: {$ref: "#/types/depot:index:Rule"}}
      tier: {$ref: "#/types/depot:index:Tier"}
    properties: {height: {type: number}}
functions:
  depot:store:getShelf:
    inputs: {properties: {label: {type: string}}, required: [label]}
    outputs: {properties: {height: {type: number}}}
