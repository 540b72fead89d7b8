//! The few words that say what a nearby label is. A move needs none of them: they settle order,
//! and tell disks and steps from pegs.

use rustc_hash::FxHashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    /// Any word that is not listed.
    Plain,
    /// A Han character that is not listed: about a third of a word.
    Syllable,
    From,
    /// "From", in a language that puts it after the peg.
    FromAfter,
    /// "From", but also "of", so it says nothing about order.
    Of,
    To,
    /// Names the spare peg.
    Via,
    Peg,
    Disk,
    /// Several disks move, so this outlines a solution and is not a move.
    Disks,
    /// Follows a number of things.
    Counter,
    /// Comes before an ordinal, which is then no count.
    Ordinal,
    Step,
    /// "Step", after its number.
    StepAfter,
    /// Joins a noun and its number, as in "disk no. 3".
    Number,
    /// Two labels with little else between them are only being mentioned.
    And,
    /// A verb or sign that states a fact.
    Prose,
    /// Says that the writer takes something back.
    Correction,
    /// Before a colon, it leads into the list itself.
    Prompt,
    /// The move after it is an example, or part of a program or its prompts.
    Example,
    /// The move after it, unless it names a disk, is that of the whole tower.
    Total,
    /// The left, middle or right peg of three.
    Side(u8),
}

const WORDS: [(Cue, &str); 22] = [
    (
        Cue::From,
        "from source src origin start desde origen origem von depuis départ quelle \
         sorgente из откуда 从 從 由 源 dari từ",
    ),
    (Cue::FromAfter, "から より 에서 से"),
    (Cue::Of, "de del du da dal dalla do van fra från ze от с со"),
    (
        Cue::To,
        "to onto into target destination dest dst end goal hacia hasta destino nach \
         zu ziel à vers arrivée para naar till на куда 到 至 往 向",
    ),
    (Cue::Via, "using via through aux auxiliary spare helper usando über через 借 助 经"),
    (
        Cue::Peg,
        "peg rod pole tower stack post pin column needle spindle torre poste varilla \
         pino haste stab turm tour tige piquet piolo стержень стержня 柱 塔 杆 座 针 棒 ペグ \
         기둥",
    ),
    (
        Cue::Disk,
        "disk disc ring plate disco disque scheibe schijf dysk krążek diski korong диск кольцо \
         盘 盤 ディスク 원판 원반 디스크",
    ),
    (
        Cue::Disks,
        "disks discs rings plates discos disques scheiben dischi schijven диски дисков диска",
    ),
    (Cue::Counter, "个 個 枚 개 개의 개를"),
    (Cue::Ordinal, "第"),
    (
        Cue::Step,
        "step turn paso passo schritt zug étape etapa stap krok шаг ход 骤 驟 ステップ 단계",
    ),
    (Cue::StepAfter, "步 次 手 回"),
    (Cue::Number, "no nr number num id size numéro número numero nº n° номер 号 號 番 번 子"),
    (Cue::And, "and or und oder et ou и или 和 与 或 と"),
    (Cue::Prose, "is are has holds ist est"),
    (
        Cue::Correction,
        "wait oops whoops actually correction redo undo sorry espera corrección warte korrektur \
         ups ой 错 錯 잠깐",
    ),
    (
        Cue::Prompt,
        "enter input moves steps solution output answer ingrese introduzca digite entrez anzahl \
         inserisci введите 输 輸",
    ),
    (
        Cue::Example,
        "example notation format ejemplo exemplo exemple beispiel esempio пример например 例 \
         print printf println writeln cout press 按",
    ),
    (Cue::Total, "total totale finished successfully insgesamt всего 共"),
    (Cue::Side(0), "left leftmost izquierda izquierdo gauche links esquerda sinistra 左"),
    (Cue::Side(1), "middle center centre mid centro medio central milieu mitte meio 中"),
    (Cue::Side(2), "right rightmost derecha derecho droite rechts direita destra 右"),
];

/// What a word in lower case signals.
pub(super) fn cue(word: &str) -> Cue {
    static TABLE: LazyLock<FxHashMap<&str, Cue>> = LazyLock::new(|| {
        WORDS
            .iter()
            .flat_map(|&(cue, words)| words.split(' ').map(move |word| (word, cue)))
            .collect()
    });
    TABLE.get(word).copied().unwrap_or(Cue::Plain)
}
