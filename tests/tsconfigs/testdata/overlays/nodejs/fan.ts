export function fan(): string {
    return "by hand";
}
