import duel from "../../../examples/duel.in";
import alone from "../../examples/alone.in";
import negative from "../../examples/negative.in";
import ties from "../../examples/ties.in";
import tour from "../../examples/tour.in";
import { fromText, stock } from "../files";

const EXAMPLES = { tour, duel, ties, negative, alone };

export type ExampleName = keyof typeof EXAMPLES;

export const EXAMPLE_NAMES = Object.keys(EXAMPLES) as ExampleName[];

export const example = (name: ExampleName) => stock(fromText(`${name}.in`, EXAMPLES[name]));
