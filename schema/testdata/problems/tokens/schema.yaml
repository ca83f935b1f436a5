name: shop
provider: {}
types:
  other:index:Item: {type: object}
  shop:index/inner:Item: {type: object}
resources:
  shop:index:Provider: {}
  shop:index:DnsZone: {}
  shop:index:DNSZone: {}
  shop:index:Stock: {}
  shop:stock/cold:Shelf: {}
functions:
  shop:index:dnsZone: {}
