package spillebord.yatzy;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Loads the jar's native library for this platform. */
final class NativeLibrary {
  private static final String FILE = System.mapLibraryName("spillebord_java");
  private static final String FOLDER_PREFIX = "spillebord-java-";
  private static final Duration LONGEST_START = Duration.ofHours(1);

  private NativeLibrary() {}

  /** The file's name tells the operating systems apart, and its folder the processors. */
  static void load() {
    String resource = "native/" + System.getProperty("os.arch") + "/" + FILE;
    try (InputStream library = NativeLibrary.class.getResourceAsStream(resource)) {
      if (library == null) {
        throw new UnsatisfiedLinkError(howToBuild(resource));
      }
      loadCopy(library);
    } catch (IOException cause) {
      var error =
          new UnsatisfiedLinkError("Can't unpack " + FILE + " into java.io.tmpdir: " + cause);
      error.initCause(cause);
      throw error;
    }
  }

  private static void loadCopy(InputStream library) throws IOException {
    Path folder = Files.createTempDirectory(FOLDER_PREFIX).toAbsolutePath();
    try {
      Files.copy(library, folder.resolve(FILE));
      System.load(folder.resolve(FILE).toString());
    } finally {
      if (!delete(folder.toFile())) {
        deleteEarlierCopies(folder.getParent().toFile());
      }
    }
  }

  /** Windows can't delete a library that is in use, so there each run tidies up after others. */
  private static void deleteEarlierCopies(File temporary) {
    long started = System.currentTimeMillis() - LONGEST_START.toMillis();
    File[] earlier =
        temporary.listFiles(
            f -> f.getName().startsWith(FOLDER_PREFIX) && f.lastModified() < started);
    for (File folder : earlier == null ? new File[0] : earlier) {
      delete(folder);
    }
  }

  private static boolean delete(File folder) {
    new File(folder, FILE).delete();
    return folder.delete();
  }

  private static String howToBuild(String resource) {
    return ("This jar has no native library for %s on %s (%s). To build one, install Rust and run"
            + " `mvn package` in Spillebord's bindings/java on that platform; see docs/java.md.")
        .formatted(System.getProperty("os.name"), System.getProperty("os.arch"), resource);
  }
}
