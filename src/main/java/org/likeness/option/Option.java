package org.likeness.option;

import java.io.File;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.store.Extension;
import org.likeness.task.Keys;
import org.likeness.task.Text;
import org.likeness.task.UsageException;
import org.scijava.ItemIO;
import org.scijava.plugin.Parameter;

/**
 * One {@code @Parameter} field of a command or a plugin, read and written as the text that users
 * type. It is a {@code String}, {@code File}, {@code boolean}, number or enum. Null in an {@code
 * Integer}, a {@code Double} or an enum is {@code auto}.
 *
 * <p>Dialog, macro and command line all set their values here, so they refuse the same mistakes in
 * the same words.
 */
public final class Option {
  private static final Set<Class<?>> NUMBERS =
      Set.of(int.class, long.class, double.class, Integer.class, Double.class);
  private static final OptionOwner PLAIN = new OptionOwner() {};

  private final Object owner;
  private final OptionOwner rules;
  private final Field field;
  private final Parameter parameter;
  private final String defaultText;

  private Option(Object owner, Object pristine, Field field) {
    field.setAccessible(true);
    this.owner = owner;
    this.rules = owner instanceof OptionOwner known ? known : PLAIN;
    this.field = field;
    this.parameter = field.getAnnotation(Parameter.class);
    this.defaultText = textOf(field, pristine);
  }

  /**
   * The options of an object: its own, then those that it inherits. SciJava alone sets a field
   * without {@code autoFill}.
   */
  public static List<Option> allOf(Object owner) {
    Object pristine = newOwner(owner.getClass());
    return Stream.<Class<?>>iterate(owner.getClass(), Objects::nonNull, Class::getSuperclass)
        .flatMap(type -> Arrays.stream(type.getDeclaredFields()))
        .filter(field -> isOption(field.getAnnotation(Parameter.class)))
        .map(field -> new Option(owner, pristine, field))
        .toList();
  }

  private static boolean isOption(@Nullable Parameter parameter) {
    return parameter != null && parameter.type() != ItemIO.OUTPUT && parameter.autoFill();
  }

  /** A command or a plugin of this class, with its defaults. */
  public static <T> T newOwner(Class<T> type) {
    try {
      return type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Sets some of the options by their keys, and refuses an unknown key with the known ones. */
  public static void set(List<Option> options, Map<String, String> values) {
    List<String> keys = options.stream().map(Option::key).toList();
    values.forEach(
        (key, text) -> {
          if (!keys.contains(key)) {
            throw new UsageException(
                Text.format("There is no option \"%s\". Use: %s.", key, String.join(", ", keys)));
          }
          options.get(keys.indexOf(key)).set(text);
        });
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
    return field.isAnnotationPresent(Advanced.class) || owner instanceof Extension;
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
    return rules.takesList(key());
  }

  /** The only values that it takes; empty if it is free. */
  public List<String> choices() {
    OneOf oneOf = field.getAnnotation(OneOf.class);
    Class<?> type = oneOf == null ? field.getType() : oneOf.value();
    List<String> named =
        type.isEnum()
            ? Arrays.stream(type.getEnumConstants()).map(Option::plain).toList()
            : Stream.concat(Stream.of(parameter.choices()), explainedChoices().keySet().stream())
                .toList();
    return named.isEmpty() || named.contains(defaultText) || defaultText.isEmpty()
        ? named
        : Stream.concat(Stream.of(defaultText), named.stream()).toList();
  }

  /** Those of its choices that its owner supplies, each with a sentence or with empty text. */
  public Map<String, String> explainedChoices() {
    return rules.choices(key());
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

  /**
   * The value of a file option, or the file or folder that a text option with a file's style names.
   */
  public Optional<Path> path() {
    boolean namesFile = isPath() || (!parameter.style().isEmpty() && new File(text()).exists());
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
      throw new BadValueException(
          this, Text.format(" cannot be \"%s\": it is no path (%s).", text, e.getReason()));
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
    if (isBoxed(field.getType()) && text.equals(Auto.AUTO)) {
      return null;
    }
    if (field.getType().isEnum()) {
      return Arrays.stream(field.getType().getEnumConstants())
          .filter(one -> plain(one).equals(text))
          .findFirst()
          .orElseThrow();
    }
    return switch (field.getType().getSimpleName()) {
      case "File" -> text.isEmpty() ? null : new File(text);
      case "boolean" -> Boolean.valueOf(text);
      case "int", "Integer" -> Integer.valueOf(text);
      case "long" -> Long.valueOf(text);
      case "double", "Double" -> Double.valueOf(text);
      default -> text;
    };
  }

  private UsageException refusal(String text) {
    return new BadValueException(
        this, Text.format(" cannot be \"%s\". Use %s.", text, validValues()));
  }

  private boolean isNumber() {
    return NUMBERS.contains(field.getType()) || takesAuto();
  }

  private boolean takesAuto() {
    return field.getType() == String.class
        ? !(parameter.min() + parameter.max()).isEmpty()
        : isBoxed(field.getType());
  }

  private static boolean isBoxed(Class<?> type) {
    return type == Integer.class || type == Double.class || type.isEnum();
  }

  private static String plain(Object value) {
    if (value instanceof Double number && Double.isFinite(number)) {
      return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
    return value instanceof Enum<?> constant ? Keys.of(constant) : value.toString();
  }

  private NumberRange range() {
    return NumberRange.of(field.getType(), parameter);
  }

  private static String textOf(Field field, Object owner) {
    try {
      Object value = field.get(owner);
      return value != null ? plain(value) : isBoxed(field.getType()) ? Auto.AUTO : "";
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
