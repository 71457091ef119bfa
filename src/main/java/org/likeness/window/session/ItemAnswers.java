package org.likeness.window.session;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import org.likeness.enrol.Subject;
import org.likeness.method.Scores;
import org.likeness.recognizer.Decision;
import org.likeness.recognizer.Query;
import org.likeness.recognizer.Recognizer;
import org.likeness.recognizer.Verdict;
import org.likeness.task.Task;

/** What a model that learned the labels says of each object. */
public final class ItemAnswers {
  static final ItemAnswers NONE = new ItemAnswers(Map.of(), Map.of());

  private final Map<Item, Scores> scores;
  private final Map<Item, Verdict> verdicts;

  private ItemAnswers(Map<Item, Scores> scores, Map<Item, Verdict> verdicts) {
    this.scores = scores;
    this.verdicts = verdicts;
  }

  static ItemAnswers of(Recognizer model, Map<Item, Subject> objects, Task task) {
    Iterator<Scores> each =
        model.score(objects.values().stream().map(Subject::description).toList(), task).iterator();
    ItemAnswers answers = new ItemAnswers(new HashMap<>(), new HashMap<>());
    for (Map.Entry<Item, Subject> object : objects.entrySet()) {
      Scores scores = each.next();
      answers.scores.put(object.getKey(), scores);
      answers.verdicts.put(
          object.getKey(), model.decide(scores, Query.PLAIN).about(object.getValue()));
    }
    return answers;
  }

  /** Empty before there is a model, and for an object that is not described yet. */
  public Optional<Verdict> verdict(Item item) {
    return Optional.ofNullable(verdicts.get(item));
  }

  /** Whether an object is like no class. */
  public boolean isUnknown(Item item) {
    return verdict(item).filter(verdict -> verdict.decision() == Decision.UNKNOWN).isPresent();
  }

  /** The class of an object, unless it is unknown. */
  Optional<String> className(Item item) {
    return verdict(item).filter(any -> !isUnknown(item)).map(verdict -> verdict.best().label());
  }

  /** The lead of the best class over the next; 0 where there are not two to choose from. */
  double margin(Item item) {
    Scores own = scores.get(item);
    return own == null || own.preference().length < 2
        ? 0
        : own.preference()[own.best()] - own.preference()[own.bestExcept(own.best())];
  }
}
