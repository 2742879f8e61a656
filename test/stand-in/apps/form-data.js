function valueOf(field, named) {
  const { type, value, checked, dataset } = field;
  const cast = (text) => ({ Number, Boolean: (t) => t === "true", JSON: JSON.parse })[dataset.dtype]?.(text) ?? text;
  if (type === "radio") {
    const chosen = named.find((radio) => radio.checked);
    return chosen ? cast(chosen.value) : null;
  }
  if (type === "checkbox") return field.hasAttribute("value") ? (checked ? cast(value) : null) : checked;
  if (type === "select-multiple") return [...field.selectedOptions].map((option) => cast(option.value));
  if (["number", "range"].includes(type) || dataset.dtype === "Number") return value === "" ? null : Number(value);
  return cast(value);
}

/** `object` is flat and typed. Fields that share a name, radios apart, give an array. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form) {
    super();
    const fields = [...form.elements].filter(
      (field) => field.name && field.matches(":is(input,select,textarea):enabled"),
    );
    for (const [name, named] of Map.groupBy(fields, (field) => field.name)) {
      const values = named.map((field) => valueOf(field, named));
      this.object[name] = named.length > 1 && named[0].type !== "radio" ? values : values[0];
      this.set(name, this.object[name]);
    }
  }
}
