name: shop
version: 1.0.0
config:
  variables:
    a: {$ref: "/absent/v1.0.0/schema.json#/types/absent:index:A"}
    b: {$ref: "/absent/v1.0.0/schema.json#/types/absent:index:B"}
    c: {$ref: "/fine/v2.0.0/schema.json#/provider"}
    d: {$ref: "/fine/v1.0.0/schema.json#/types/fine:index:Gone"}
    e: {$ref: "/broken/v1.0.0/schema.json#/provider"}
    f: {$ref: "/loop/v1.0.0/schema.json#/provider"}
    g: {$ref: "/misnamed/v1.0.0/schema.json#/provider"}
    h: {$ref: "/pulumi/v4.0.0/schema.json#/resources/pulumi:pulumi:StackReference"}
