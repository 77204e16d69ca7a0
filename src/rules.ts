export * as d100 from "./d100/rules";
export * as metal from "./metal/rules";
