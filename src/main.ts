import "../styles/index.css";
import { d100 } from "./d100";
import { metal } from "./metal";
import { registerSystem } from "./platform/register";
import * as rules from "./rules";

registerSystem([metal, d100], { rules });
