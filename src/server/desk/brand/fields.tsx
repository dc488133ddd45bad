import type { VNode } from 'preact';
import type { LogoRole } from '../../../formats/brand.ts';
import { parseColor, WHITE } from '../../../publishing/brand/color.ts';
import { MAX_NAME_CHARACTERS, type Typed } from './read.ts';

interface FieldProps<Name = string> {
  readonly name: Name;
  readonly label: string;
  readonly value: string;
  readonly help: string;
}

function TextField({
  name,
  label,
  value,
  help,
  ...rest
}: FieldProps & { placeholder: string; maxLength?: number }): VNode {
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <input {...rest} id={name} name={name} value={value} autocomplete="off" aria-describedby={`${name}-help`} />
      <small id={`${name}-help`}>{help}</small>
    </div>
  );
}

function ColorField({ name, label, value, help }: FieldProps): VNode {
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <div class="desk-color">
        <input
          id={name}
          name={name}
          value={value}
          placeholder="#rrggbb"
          spellcheck={false}
          aria-describedby={`${name}-help`}
        />
        <input
          type="color"
          class="desk-scripted"
          name={`${name}-picker`}
          value={parseColor(value) ?? WHITE}
          data-picks={name}
          aria-label={`Pick the ${name}`}
        />
      </div>
      <small id={`${name}-help`}>{help}</small>
    </div>
  );
}

function PictureField({ name, label, value, help }: FieldProps<LogoRole>): VNode {
  return (
    <div class="field">
      <label for={`${name}-file`}>{label}</label>
      <input
        type="file"
        id={`${name}-file`}
        name={`${name}-file`}
        accept="image/png,image/jpeg,image/webp,image/svg+xml"
        data-draws={name}
        aria-describedby={`${name}-help`}
      />
      {/* Not of the hidden type, so that the tab keeps it with what is typed. */}
      <input hidden name={name} value={value} />
      <p id={`${name}-status`} role="status" class="notice bad" hidden />
      <small id={`${name}-help`}>{help}</small>
      <label hidden={!value}>
        <input type="checkbox" name={`${name}-removed`} /> Remove the {name}
      </label>
    </div>
  );
}

/** `usualName` is what the site is called with no brand. */
export function BrandFields({ typed, usualName }: { readonly typed: Typed; readonly usualName: string }): VNode {
  return (
    <>
      <TextField
        name="name"
        label="Name"
        value={typed.name}
        placeholder={usualName}
        maxLength={MAX_NAME_CHARACTERS}
        help="In titles, the feed, share texts and worksheets."
      />
      <PictureField
        name="logo"
        label="Logo"
        value={typed.logo}
        help="PNG, JPEG, WebP or SVG. A wide one stands in place of the name."
      />
      <PictureField
        name="icon"
        label="Icon"
        value={typed.icon}
        help="A square one for tabs and home screens. Otherwise the logo is used."
      />
      <ColorField name="header" label="Header" value={typed.header} help="The bar at the top of every page." />
      <ColorField name="accent" label="Accent" value={typed.accent} help="Buttons and highlights." />
      <label>
        <input type="checkbox" name="colors-games" checked={typed.colorsGames} /> Use the accent in the games too
      </label>
      <TextField
        name="home"
        label="Link home"
        value={typed.home}
        placeholder="https://news.example"
        help="Your own site, in the menu and the footer."
      />
    </>
  );
}
