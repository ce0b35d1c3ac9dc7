import { mount } from "../ui/mount";
import { Playground } from "./Playground";

mount(<Playground />);
