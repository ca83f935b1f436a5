name: shop
version: 1.0.0
description: Has a naïve description, which a build must read as UTF-8.
pluginDownloadURL: https://example.com/shop/releases
language:
  go: {importBasePath: example.com/shop/sdk/shop}
resources:
  shop:index:Shelf:
    inputProperties:
      label: {type: string, default: first}
