import { saw, Teeth, Vise } from "@pulumi/bench/tools/index.js";
import { carpenter, config } from "@pulumi/bench";

console.log(saw().by, Teeth.Fine, carpenter(), Vise.name, config.height);
