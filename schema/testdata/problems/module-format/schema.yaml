name: shop
meta: {moduleFormat: "up(.*)"}
resources:
  shop:up..:Till: {}
