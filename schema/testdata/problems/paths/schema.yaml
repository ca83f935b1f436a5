name: ../shop
language:
  go:
    rootPackageName: ..
    moduleToPackage: {fine: a/b, up: a/../../b}
  nodejs:
    moduleToPackage: {root: /etc}
  python:
    packageName: 'C:\shop'
resources:
  shop:../../outside:Till: {}
  shop:/etc:Till: {}
  shop:index:../Till: {}
  shop:..\up:Till: {}
