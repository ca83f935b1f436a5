import * as bench from "@pulumi/bench";
import { Vise } from "@pulumi/bench/tools";

const cut: bench.Cut = bench.tools.saw();
type UnlessAny<T> = 0 extends 1 & T ? never : T;
const teeth: UnlessAny<typeof cut.teeth> = 14;
console.log(cut.by, teeth, bench.tools.Teeth[cut.teeth], Vise.name, bench.config.height);
