export const PET = {
  id: 7,
  name: "doggie",
  category: { id: 1, name: "Dogs" },
  photoUrls: ["/photos/7.png"],
  tags: [{ id: 1, name: "friendly" }],
  status: "available",
};

/** A list that takes about this many bytes as JSON. */
export function petsOf(bytes: number): { pets: object[] } {
  const length = Math.ceil(bytes / JSON.stringify(PET).length);
  return { pets: Array.from({ length }, (_, id) => ({ ...PET, id })) };
}
