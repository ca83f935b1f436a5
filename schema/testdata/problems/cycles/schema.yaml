name: shop
types:
  shop:index:Self: {type: object, required: [self], properties: {self: {$ref: "#/types/shop:index:Self"}}}
  shop:index:Hen: {type: object, required: [egg], properties: {egg: {$ref: "#/types/shop:index:Egg"}}}
  shop:index:Egg: {type: object, required: [hen], properties: {hen: {$ref: "#/types/shop:index:Hen"}}}
  shop:index:Coop: {type: object, required: [hen], properties: {hen: {$ref: "#/types/shop:index:Hen"}}}
  shop:index:Tree: {type: object, required: [kids], properties: {kids: {type: array, items: {$ref: "#/types/shop:index:Tree"}}}}
