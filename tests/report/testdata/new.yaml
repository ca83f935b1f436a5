name: depot
version: 1.1.0
resources:
  depot:index:Crate:
    inputProperties:
      size: { type: string }
      label: { type: string, default: "<img src=x onerror=alert(1)>" }
    properties:
      weight: { type: number }
    required: [weight]
  depot:index:Shelf:
    description: Holds crates. `</table></script><script>throw new Error("ran")</script>`
  depot:index:PalletJack: {}
