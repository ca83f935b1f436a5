# The binder gives up at the first error that a provider with inputs leads to.
name: shop
provider:
  inputProperties:
    retries: {type: integer, default: many}
    login: {$ref: "#/types/shop:index:Login"}
types:
  shop:index:Login: {type: object, properties: {user: {type: string, default: 0}}}
  shop:index:Other: {type: object, properties: {user: {type: string, default: false}}}
