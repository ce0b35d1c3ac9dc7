import { Logo } from "../ui/Logo";
import { mount } from "../ui/mount";

mount(<Logo />);
