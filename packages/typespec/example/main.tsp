import "@typespec/http";

using Http;

/** Keeps notes and their attachments. */
@service(#{ title: "Notebook" })
@useAuth(BearerAuth)
namespace Notebook;

model Note {
  @visibility(Lifecycle.Read)
  id: int32;

  @minLength(1)
  text: string;

  labels?: string[];

  @visibility(Lifecycle.Create)
  pin?: string;
}

@error
model NotFound {
  @statusCode _: 404;
  reason: string;
}

@route("/notes")
@tag("agents")
interface Notes {
  /** Lists the notes, oldest first. */
  @summary("List notes")
  list(@query labels?: string[], @query limit?: int32 = 20): {
    @header("X-Total") total: int32;
    notes: Note[];
  };

  /** Adds a note, and gives it an id. */
  @summary("Add a note")
  @post
  add(@body note: Note): CreatedResponse & Note;

  @summary("Read a note")
  read(@path id: int32): Note | NotFound;

  @summary("Attach a picture")
  @put
  @route("{id}/picture")
  attach(
    @path id: int32,
    @header contentType: "multipart/form-data",
    @multipartBody body: {
      file: HttpPart<bytes>;
    },
  ): void | NotFound;

  @summary("Show the picture")
  @route("{id}/picture")
  picture(@path id: int32): {
    @header contentType: "image/png";
    @body image: bytes;
  } | NotFound;
}

/** Removes every note. It has no tag, so it is no tool. */
@route("/notes")
@delete
op clear(): void;
