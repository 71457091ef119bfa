package org.likeness.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.task.Task;

class ModelLockTest {
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anyUserOfTheFolderCanTakeTheLock(@TempDir Path folder) throws Exception {
    Path model = Files.createFile(folder.resolve("m"));
    assertThat(ModelLock.holding(model, Task.silent(), () -> 7)).isEqualTo(7);
    assertThat(Files.getPosixFilePermissions(folder.resolve(".m.lock")))
        .contains(PosixFilePermission.GROUP_WRITE, PosixFilePermission.OTHERS_WRITE);
  }
}
