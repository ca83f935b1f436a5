// This imports the index that is loading it, and uses what the SDK's declarations leave out.
import * as bench from "../index";
import * as utilities from "../utilities";

export enum Teeth {
    Fine = 14,
}

export interface Cut {
    teeth: Teeth;
    by: string;
}

export function saw(unused?: number): Cut {
    return { teeth: Teeth.Fine, by: `${bench.carpenter()} ${bench.Top.name} ${utilities.resourceOptsDefaults().version}` };
}
