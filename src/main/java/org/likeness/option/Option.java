package org.likeness.option;


import java.io.File;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.task.Keys;
import org.likeness.task.Text;
import org.likeness.task.UsageException;
import org.scijava.plugin.Parameter;

/**
 * One {@code @Parameter} field of one command, read and written as the text that users type.
 *
 * <p>Dialog, macro and command line all set their values here, so they refuse the same mistakes in
 * the same words.
 */
public final class Option {
  private static final Set<Class<?>> NUMBERS = Set.of(int.class, long.class, double.class);

  private final Object owner;
  private final boolean takesList;
  private final Field field;
  private final Parameter parameter;
  private final String defaultText;

  /** {@code pristine} is of the owner's class, and still has its defaults. */
  public Option(Object owner, Object pristine, Field field, boolean takesList) {
    field.setAccessible(true);
    this.owner = owner;
    this.takesList = takesList;
    this.field = field;
    this.parameter = field.getAnnotation(Parameter.class);
    this.defaultText = textOf(field, pristine);
  }

  /** The name in macros and on the command line. */
  public String key() {
    return field.getName();
  }

  public String label() {
    return parameter.label();
  }

  public String description() {
    return parameter.description();
  }

  public String defaultText() {
    return defaultText;
  }

  /** Whether a call must give it. */
  public boolean isRequired() {
    return parameter.required() && defaultText.isEmpty();
  }

  /** Whether it is required and has no value yet. */
  public boolean isMissing() {
    return isRequired() && text().isEmpty();
  }

  public boolean isAdvanced() {
    return field.isAnnotationPresent(Advanced.class);
  }

  public boolean isFlag() {
    return field.getType() == boolean.class;
  }

  public boolean isPath() {
    return field.getType() == File.class;
  }

  public boolean isOutput() {
    return parameter.style().contains(Style.WRITE_FILE);
  }

  public boolean takesFile() {
    return isPath() && !parameter.style().contains(Style.READ_FOLDER);
  }

  public boolean takesFolder() {
    return parameter.style().contains(Style.READ_FOLDER)
        || parameter.style().contains(Style.READ_FILE_OR_FOLDER);
  }

  /** Whether several values may be given, between commas. */
  public boolean takesList() {
    return takesList;
  }

  /** The only values that it takes; empty if it is free. */
  public List<String> choices() {
    OneOf oneOf = field.getAnnotation(OneOf.class);
    List<String> named = oneOf == null ? List.of(parameter.choices()) : Keys.all(oneOf.value());
    return named.isEmpty() || named.contains(defaultText) || defaultText.isEmpty()
        ? named
        : Stream.concat(Stream.of(defaultText), named.stream()).toList();
  }

  /** The values that it takes, in words; empty for a path or free text. */
  public String validValues() {
    String several = takesList() ? ", or several between commas" : "";
    if (isFlag()) {
      return "true or false";
    }
    if (!choices().isEmpty()) {
      return "one of " + String.join(", ", choices()) + several;
    }
    return isNumber() ? (takesAuto() ? "auto or " : "") + range() + several : "";
  }

  /** The value as a user would type it; empty if there is none. */
  public String text() {
    return textOf(field, owner);
  }

  /** The value of a file option, or the file that a text option with a file's style names. */
  public Optional<Path> path() {
    boolean namesFile = isPath() || (!parameter.style().isEmpty() && new File(text()).isFile());
    return namesFile && !text().isEmpty() ? Optional.of(Path.of(text())) : Optional.empty();
  }

  /** Sets the value, or refuses it with the valid ones. Blank text restores the default. */
  public void set(String text) {
    try {
      field.set(owner, convert(text.isBlank() ? defaultText : check(text)));
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private String check(String text) {
    if (isPath()) {
      return checkPath(text);
    }
    if (validValues().isEmpty()) {
      return text;
    }
    return Arrays.stream(takesList() ? text.split(",", -1) : new String[] {text})
        .map(item -> spelling(item.strip()).orElseThrow(() -> refusal(item)))
        .collect(Collectors.joining(","));
  }

  private String checkPath(String text) {
    try {
      return Path.of(text).toString();
    } catch (InvalidPathException e) {
      throw new UsageException(
          Text.format("%s cannot be \"%s\": it is no path (%s).", key(), text, e.getReason()));
    }
  }

  private Optional<String> spelling(String text) {
    if (isFlag()) {
      // The macro language writes true as 1.
      return switch (text.toLowerCase(Locale.ROOT)) {
        case "true", "1" -> Optional.of("true");
        case "false", "0" -> Optional.of("false");
        default -> Optional.empty();
      };
    }
    if (!choices().isEmpty()) {
      return choices().stream().filter(text::equalsIgnoreCase).findFirst();
    }
    return takesAuto() && text.equalsIgnoreCase(Auto.AUTO)
        ? Optional.of(Auto.AUTO)
        : range().read(text);
  }

  private @Nullable Object convert(String text) {
    return switch (field.getType().getSimpleName()) {
      case "File" -> text.isEmpty() ? null : new File(text);
      case "boolean" -> Boolean.valueOf(text);
      case "int" -> Integer.valueOf(text);
      case "long" -> Long.valueOf(text);
      case "double" -> Double.valueOf(text);
      default -> text;
    };
  }

  private UsageException refusal(String text) {
    return new UsageException(
        Text.format("%s cannot be \"%s\". Use %s.", key(), text, validValues()));
  }

  private boolean isNumber() {
    return NUMBERS.contains(field.getType()) || takesAuto();
  }

  private boolean takesAuto() {
    return field.getType() == String.class && !(parameter.min() + parameter.max()).isEmpty();
  }

  private NumberRange range() {
    return NumberRange.of(field.getType(), parameter);
  }

  private static String textOf(Field field, Object owner) {
    try {
      Object value = field.get(owner);
      return value instanceof Double number && Double.isFinite(number)
          ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
          : Objects.toString(value, "");
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
