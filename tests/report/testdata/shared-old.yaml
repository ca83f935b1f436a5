name: cold-depot
version: 1.0.0
resources:
  cold-depot:storage/v1:Crate:
    inputProperties:
      size: { type: integer }
  cold-depot:index:Shelf:
    inputProperties:
      width: { type: integer }
