import { volume } from "./sdk/radio/config/index.js";
import { Band, Provider, Studio, Tuner, parts, scan, scanOutput } from "./sdk/radio/index.js";
import { Aerial } from "./sdk/radio/parts/index.js";

console.log(Provider.name, Studio.name, Tuner.name, scan.name, scanOutput.name, Band.Long, parts.Aerial === Aerial, volume);
