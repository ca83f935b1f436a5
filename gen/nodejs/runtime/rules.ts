import * as pulumi from "@pulumi/pulumi";

type Scalar = string | number | boolean;
type EnvKind = "string" | "integer" | "number" | "boolean" | "strings";
type Values = Record<string, unknown>;

/** The rules of one property, in the order in which they apply. */
interface Field {
    name: string;
    required?: boolean;
    shape?: Shape;
    env?: string[];
    envKind?: EnvKind;
    default?: Scalar;
    const?: Scalar;
    secret?: boolean;
    json?: boolean;
}

/** Where objects are inside a value: it is one of `objects`, or holds them as a list's `items` or a map's `values`. */
interface Shape {
    union?: boolean;
    objects?: string[];
    items?: Shape;
    values?: Shape;
}

/** @internal Returns a copy of some inputs with their defaults, constants and secrets, at any depth. */
export function apply(key: string, inputs: object | undefined): pulumi.Inputs {
    return applyFields({ ...inputs }, table[key]!.fields, !key.startsWith("function "));
}

function applyFields(values: Values, fields: Field[], marks: boolean): Values {
    for (const field of fields) {
        let value = field.const ?? own(values, field.name) ?? fromEnv(field.envKind, field.env ?? [], field.default);
        if (value === undefined) {
            continue;
        }
        value = field.shape ? applyShape(value, field.shape, marks) : value;
        value = field.secret && marks ? pulumi.secret<any>(value) : value;
        define(values, field.name, field.json ? pulumi.output<any>(value).apply(toJSON) : value);
    }
    return values;
}

function applyShape(value: unknown, shape: Shape, marks: boolean): unknown {
    if (pulumi.Output.isInstance(value)) {
        // An Output is secret as a whole if anything in it is, as it has to be in Go. One of a union need not be.
        const result = value.apply((known: unknown) => applyShape(known, shape, marks));
        return shape.union ? result : pulumi.output<any>(result);
    }
    if (value instanceof Promise) {
        return value.then((known: unknown) => applyShape(known, shape, marks));
    }
    if (Array.isArray(value)) {
        return value.map((item: unknown) => (shape.items ? applyShape(item, shape.items, marks) : item));
    }
    if (!isRecord(value)) {
        return value;
    }
    const values = { ...value };
    const fields = chooseFields(values, shape);
    if (fields) {
        return applyFields(values, fields, marks);
    }
    for (const key of Object.keys(values)) {
        define(values, key, shape.values ? applyShape(values[key], shape.values, marks) : values[key]);
    }
    return values;
}

/** Returns the rules of the object type that a value is of, or nothing if it is a map. */
function chooseFields(values: Values, shape: Shape): Field[] | undefined {
    let members = (shape.objects ?? []).map((key) => table[key]!.fields);
    if (!shape.union || members.length === 0) {
        return members[0];
    }
    const given = Object.keys(values).filter((name) => own(values, name) !== undefined);
    const declaresAll = (fields: Field[]): boolean => given.every((name) => fields.some((field) => field.name === name));
    if (shape.values && (given.length === 0 || !members.some(declaresAll))) {
        return undefined;
    }
    const agrees = (field: Field): boolean => {
        const value = own(values, field.name);
        return field.const === undefined || value === undefined || typeof value === "object" || value === field.const;
    };
    const isMet = (field: Field): boolean =>
        !field.required || (own(values, field.name) ?? field.const ?? field.default ?? field.env) !== undefined;
    for (const fits of [(fields: Field[]) => fields.every(agrees), declaresAll, (fields: Field[]) => fields.every(isMet)]) {
        members = members.some(fits) ? members.filter(fits) : members;
    }
    return members.length === 1 ? members[0] : merge(members);
}

/** A value that could be of several types gets no defaults or constants of its own, and is secret where any of them is. */
function merge(members: Field[][]): Field[] {
    const merged = new Map<string, Field>();
    for (const { name, shape, secret } of ([] as Field[]).concat(...members)) {
        const earlier = merged.get(name);
        merged.set(name, { name, shape: earlier?.shape ?? shape, secret: earlier?.secret || secret });
    }
    return Array.from(merged.values());
}

function isRecord(value: unknown): value is Values {
    return (
        typeof value === "object" &&
        value !== null &&
        ![pulumi.Resource, pulumi.asset.Asset, pulumi.asset.Archive].some((kind) => kind.isInstance(value))
    );
}

// A property may have a name such as "toString" or "__proto__", which mean something on every object.
function own(values: Values, name: string): unknown {
    return Object.getOwnPropertyDescriptor(values, name)?.value ?? undefined;
}

function define(values: Values, name: string, value: unknown): void {
    Object.defineProperty(values, name, { value, enumerable: true, writable: true, configurable: true });
}

/** Providers are configured with text. Its keys are sorted, so that it is the same from every language. */
function toJSON(value: unknown): string | undefined {
    if (Array.isArray(value)) {
        return `[${value.map((item: unknown) => toJSON(item) ?? "null").join(",")}]`;
    }
    if (!isRecord(value)) {
        return JSON.stringify(value ?? undefined);
    }
    const names = Object.keys(value).filter((name) => own(value, name) !== undefined);
    return `{${names.sort().map((name) => `${JSON.stringify(name)}:${toJSON(value[name])}`).join(",")}}`;
}

const parsers: Record<EnvKind, (text: string) => Scalar | string[] | undefined> = {
    string: (text) => text,
    strings: (text) => (text === "" ? [] : text.split(";")),
    integer: (text) => (/^[+-]?\d{1,15}$/.test(text) ? Number(text) : undefined),
    number: (text) => (/^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,2})?$/.test(text) ? Number(text) : undefined),
    boolean: (text) => (/^(1|t|T|true|True|TRUE)$/.test(text) ? true : /^(0|f|F|false|False|FALSE)$/.test(text) ? false : undefined),
};

/** @internal Returns the first of the environment variables that is set to a value of the kind, or else the fallback. */
export function fromEnv(kind: EnvKind | undefined, names: string[], fallback?: Scalar): any {
    for (const name of names) {
        const text = process.env[name];
        const value = text === undefined ? undefined : parsers[kind ?? "string"](text);
        if (value !== undefined) {
            return value;
        }
    }
    return fallback;
}

const table: Record<string, { fields: Field[] }> = {};
