name: shop
meta: {supportPack: true}
resources:
  shop:index:Till:
    description: "See {{% ref #/resources/shop:index:Gone %}} and {{% ref nothing %}}."
    properties: {open: {type: boolean}}
    stateInputs: {properties: {id: {type: string}}}
    methods:
      close: shop:index:Till/close
      count: shop:index:count
      lock: shop:index:Till/lock
      open: shop:index:Till/open
      reopen: shop:index:Till/open
functions:
  shop:index:Till/open:
    inputs: {properties: {__self__: {$ref: "#/resources/shop:index:Till"}}}
  shop:index:Till/lock: {}
  shop:index:count:
    multiArgumentInputs: [a]
  shop:index:add:
    inputs: {properties: {a: {type: number}, b: {type: number}}}
    multiArgumentInputs: [a]
    outputs: {type: array}
