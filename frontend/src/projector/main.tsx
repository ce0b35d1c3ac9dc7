import { mount } from "../ui/mount";
import { Projector } from "./Projector";

// A link pasted over a wrong one may differ in the token alone, which loads no page.
addEventListener("hashchange", () => location.reload());

const lessonId = location.pathname.split("/")[2] ?? "";
mount(<Projector lessonId={lessonId} token={location.hash.slice(1)} />);
