import { createContext, useContext } from "react";
import { type Api, teacherApi, unwrap } from "../api/client";
import { useFetched } from "../api/useFetched";
import { Picture } from "../cards/CardFace";
import styles from "./things.module.css";

/** Whose token opens a class's photos. An `img` cannot send one, so they are fetched. */
export const PhotoApi = createContext<Api>(teacherApi);

const PHOTO = /^\/api\/v1\/photos\/(\w+)\.jpg$/;
const photos = new Map<string, Promise<string>>();

function fetchPhoto(api: Api, id: string): Promise<string> {
  const photo =
    photos.get(id) ??
    unwrap(api.GET("/api/v1/photos/{id}.jpg", { params: { path: { id } }, parseAs: "blob" })).then(
      URL.createObjectURL,
    );
  photos.set(id, photo);
  photo.catch(() => photos.delete(id));
  return photo;
}

/** A drawing, an emoji or a photo, one em square. */
export function ThingPicture({ picture, alt = "" }: { picture: string; alt?: string }) {
  const api = useContext(PhotoApi);
  const id = PHOTO.exec(picture)?.[1] ?? null;
  const { data: photo } = useFetched(id, () => fetchPhoto(api, id as string));
  return (
    <span className={styles.picture}>
      {photo && <img src={photo} alt={alt} draggable={false} />}
      {!id && <Picture picture={picture} alt={alt} />}
    </span>
  );
}
