export { Cut } from "./tools/saw";

export function carpenter(): string {
    return "hand";
}

// The generated class keeps this name.
export const Top = "a lid";
