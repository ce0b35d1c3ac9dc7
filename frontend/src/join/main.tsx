import { mount } from "../ui/mount";
import { App } from "./App";
import "./starting.css";

mount(<App />);
