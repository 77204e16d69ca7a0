import "../styles/index.css";
import { metal } from "./metal";
import { registerSystem } from "./platform/register";
import * as rules from "./rules";

registerSystem([metal], { rules });
