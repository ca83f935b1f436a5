export const label = "fragile";
