import { Camera, ImageOff, Images, type LucideIcon, Plus, Trash2 } from "lucide-react";
import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { ConfirmButton } from "../../teacher/shell/ConfirmButton";
import { Form } from "../../teacher/shell/Form";
import layout from "../../teacher/shell/layout.module.css";
import { about } from "../../teacher/shell/lists";
import { useAction } from "../../teacher/shell/queries";
import { useRefusalText } from "../../teacher/shell/refusals";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/Field";
import { Checkbox } from "../../ui/Switch";
import { toast } from "../../ui/Toast";
import { ThingPicture } from "../ThingPicture";
import { MAX_NAME } from "../table";
import { addItem, type Item, keep, putPhoto, removeItem, SETS, type ThingSet } from "./queries";
import styles from "./sets.module.css";
import { useTexts } from "./texts";
import { thingsIn } from "./typed";

type Props = { set: ThingSet; onClose: () => void; onDeleted: () => void };

/** Every change is saved as it is made. */
export function SetEditor({ set, onClose, onDeleted }: Props) {
  const t = useTexts();
  const refusal = useRefusalText();
  const [name, setName] = useState("");
  const save = useAction(keep);
  // What is refused stays in the field, with whatever came after it.
  async function addTyped() {
    const things = thingsIn(name);
    for (const [at, thing] of things.entries()) {
      await keep(() => addItem(set, thing));
      const rest = things.slice(at + 1).map((one) => `${one.emoji} ${one.name}`.trim());
      setName(rest.join(", "));
    }
  }
  const add = useAction(addTyped, { inForm: true });
  const remove = useAction(
    () => unwrap(teacherApi.DELETE("/api/v1/thing-sets/{id}/", about(set.id))),
    {
      outdates: [SETS],
      onSuccess: onDeleted,
    },
  );

  async function addPhoto(file: File) {
    const name =
      file.name
        .replace(/\.\w+$/, "")
        .slice(0, MAX_NAME)
        .trim() || "?";
    const item = (await addItem(set, { name })).items.at(-1) as Item;
    return putPhoto(item, file).catch((error) => {
      toast(`${file.name}: ${refusal(error)}`, "bad");
      return removeItem(item);
    });
  }
  const addPhotos = useAction(async (files: File[]) => {
    for (const file of files) await keep(() => addPhoto(file));
  });

  const rename = (name: string) =>
    save.mutate(() =>
      unwrap(teacherApi.PATCH("/api/v1/thing-sets/{id}/", { ...about(set.id), body: { name } })),
    );
  // Whoever only had a look leaves no empty set behind.
  const isBusy = add.isPending || addPhotos.isPending;
  const close = () => (set.items.length || isBusy ? onClose() : remove.mutate());
  const tests = set.items.filter(({ test }) => test).length;
  const actions = (
    <>
      <ConfirmButton
        icon={Trash2}
        variant="danger"
        danger
        question={t("deleteQuestion", { name: set.name })}
        consequence={t("deleteConsequence")}
        verb={t("delete")}
        onConfirm={() => remove.mutate()}
      >
        {t("delete")}
      </ConfirmButton>
      <Button variant="primary" isPending={addPhotos.isPending} onPress={close}>
        {t("done")}
      </Button>
    </>
  );

  return (
    <Dialog wide title={t("title")} onClose={close} actions={actions}>
      <SavedField isRequired label={t("setName")} maxLength={80} value={set.name} onSave={rename} />
      <p className={layout.hint}>{t("hint")}</p>
      <ul className={styles.items}>
        {set.items.map((item) => (
          <ItemRow key={item.id} item={item} />
        ))}
      </ul>
      <Form action={add}>
        <div className={styles.adding}>
          <TextField
            label={t("newThing")}
            autoComplete="off"
            placeholder={t("example")}
            value={name}
            onChange={setName}
          />
          <Button type="submit" icon={Plus} isDisabled={!name.trim()} isPending={add.isPending}>
            {t("add")}
          </Button>
          <PhotoButton
            multiple
            icon={Images}
            isPending={addPhotos.isPending}
            onFiles={addPhotos.mutate}
          >
            {t("addPhotos")}
          </PhotoButton>
        </div>
      </Form>
      <p role="status">{t("counts", { training: set.items.length - tests, tests })}</p>
    </Dialog>
  );
}

function ItemRow({ item }: { item: Item }) {
  const t = useTexts();
  const { mutate: save } = useAction(keep);
  const upload = useAction((file: File) => keep(() => putPhoto(item, file)));
  const change = (body: Schemas["ItemChange"]) =>
    save(() => unwrap(teacherApi.PATCH("/api/v1/things/{id}/", { ...about(item.id), body })));
  const dropPhoto = () =>
    save(() => unwrap(teacherApi.DELETE("/api/v1/things/{id}/photo/", about(item.id))));
  const { name, emoji, photo, test } = item;
  return (
    <li aria-label={name} data-test={test || undefined}>
      {photo ? (
        <span className={styles.photo}>
          <ThingPicture picture={photo} alt={name} />
        </span>
      ) : (
        <SavedField
          hideLabel
          className={styles.emoji}
          label={t("emoji")}
          placeholder={t("emoji")}
          maxLength={16}
          value={emoji}
          onSave={(emoji) =>
            /[\p{L}/.]/u.test(emoji) ? toast(t("notAnEmoji"), "bad") : change({ emoji })
          }
        />
      )}
      <SavedField
        hideLabel
        isRequired
        className={styles.name}
        label={t("name")}
        maxLength={MAX_NAME}
        value={name}
        onSave={(name) => change({ name })}
      />
      <Checkbox isSelected={test} onChange={(test) => change({ test })}>
        {t("test")}
      </Checkbox>
      {photo ? (
        <Button icon={ImageOff} aria-label={t("removePhoto")} onPress={dropPhoto} />
      ) : (
        <PhotoButton
          icon={Camera}
          aria-label={t("choosePhoto")}
          isPending={upload.isPending}
          onFiles={([file]) => file && upload.mutate(file)}
        />
      )}
      <Button
        icon={Trash2}
        aria-label={t("remove", { name })}
        onPress={() => save(() => removeItem(item))}
      />
    </li>
  );
}

type SavedProps = ComponentProps<typeof TextField> & {
  value: string;
  onSave: (text: string) => void;
};

/** Saves when it is left. */
function SavedField({ value, onSave, ...field }: SavedProps) {
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  const text = typed?.over === value ? typed.text : value;
  function leave() {
    if (field.isRequired && !text.trim()) setTyped(undefined);
    else if (text.trim() !== value) onSave(text.trim());
  }
  return (
    <TextField
      {...field}
      autoComplete="off"
      value={text}
      onChange={(text) => setTyped({ text, over: value })}
      onBlur={leave}
    />
  );
}

type PhotoProps = {
  icon: LucideIcon;
  multiple?: boolean;
  isPending: boolean;
  "aria-label"?: string;
  onFiles: (files: File[]) => void;
  children?: ReactNode;
};

function PhotoButton({ multiple, onFiles, ...button }: PhotoProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onPress={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept="image/jpeg,image/png,image/webp"
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </>
  );
}
