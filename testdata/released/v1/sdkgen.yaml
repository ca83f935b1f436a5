formatVersion: 1
accept:
  - rule: property-removed
    token: depot:store:Shelf
    member: label
    reason: The provider always ignored it.
