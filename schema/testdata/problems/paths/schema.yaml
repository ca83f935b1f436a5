name: ../shop
resources:
  shop:../../outside:Till: {}
  shop:/etc:Till: {}
  shop:index:../Till: {}
  shop:..\up:Till: {}
