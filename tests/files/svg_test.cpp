#include "files/file_io.h"
#include "files/models/model_files.h"
#include "tests/support/checks.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QTemporaryDir>

namespace hoophole::test {
namespace {

constexpr Image::Pixel red(255, 0, 0, 255);
constexpr Image::Pixel green(0, 255, 0, 255);
constexpr Image::Pixel blue(0, 0, 255, 255);

/// Four units across and one down.
std::string page(const std::string& content) {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 4 1'>" +
           content + "</svg>";
}

QByteArray pictureOf(const QColor& color, const char* format) {
    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(color);
    QBuffer file;
    picture.save(&file, format);
    return file.data();
}

std::string base64Of(const QColor& color) {
    return pictureOf(color, "png").toBase64().toStdString();
}

/// In the units of `page`.
Image::Pixel at(const Image& logo, double x, double y = 0.5) {
    return logo.at(static_cast<int>(512 * x), static_cast<int>(512 * y));
}

/// The share of a unit's square that is painted.
double coverOf(const Image& logo, int unit) {
    double cover = 0;
    for (int pixel = 0; pixel < 512 * 512; ++pixel) {
        const Image::Pixel colour = logo.at(512 * unit + pixel % 512, pixel / 512);
        cover += colour.a;
    }
    return cover / (255.0 * 512 * 512);
}

} // namespace

/// The documents copy the habits of each editor's files.
class SvgTest : public QObject {
    Q_OBJECT

private slots:
    void illustratorsEntitiesClassesSwitchAndHiddenLayers() {
        const Image logo = logoOf(
            "<?xml version='1.0' encoding='iso-8859-1'?>\n<!-- Generator: Adobe Illustrator, \xa9 -->\n"
            "<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd' [\n"
            "<!ENTITY ns_ai 'http://ns.adobe.com/AdobeIllustrator/10.0/'><!ENTITY ns_svg "
            "'http://www.w3.org/2000/svg'>\n"
            "<!ENTITY st9 'fill:#0000FF;'>]>\n"
            "<svg version='1.1' xmlns:i='&ns_ai;' xmlns='&ns_svg;' xmlns:xlink='http://www.w3.org/1999/xlink' x='0px' "
            "y='0px' viewBox='0 0 400 100' style='enable-background:new 0 0 400 100;' xml:space='preserve'>\n"
            "<style "
            "type='text/css'>\n\t.st0{clip-path:url(#SVGID_2_);fill:url(#SVGID_3_);}\n\t.st1,.st7{display:none;}\n"
            "\t.st2{font-family:'MyriadPro-Regular';}\n\t.st3{font-size:90px;}\n</style>\n"
            "<switch><foreignObject requiredExtensions='&ns_ai;' x='0' y='0' width='1' height='1'>"
            "<i:aipgfRef xlink:href='#adobe_illustrator_pgf'/></foreignObject><g i:extraneous='self'>"
            "<defs><circle id='SVGID_1_' cx='50' cy='50' r='40'/></defs>"
            "<clipPath id='SVGID_2_'><use xlink:href='#SVGID_1_' style='overflow:visible;'/></clipPath>"
            "<linearGradient id='SVGID_3_' gradientUnits='userSpaceOnUse' x1='40' y1='0' x2='60' y2='0'>"
            "<stop offset='0' style='stop-color:#FF0000'/><stop offset='1' "
            "style='stop-color:#00FF00'/></linearGradient>"
            "<rect class='st0' width='100' height='100'/><rect x='100' style='&st9;' width='100' height='100'/>"
            "<image style='overflow:visible;' width='8' height='8' transform='matrix(12.5 0 0 12.5 200 0)' "
            "xlink:href='data:image/png;base64," +
            base64Of(Qt::green).insert(40, "\n") +
            "'/><text transform='matrix(1 0 0 1 310 85)' class='st2 st3'>H</text>"
            "<g id='Sketch' class='st1'><image width='400' height='100' xlink:href='C:\\scans\\sketch.jpg'/></g>"
            "</g></switch><i:aipgf id='adobe_illustrator_pgf'><![CDATA[eJzs]]></i:aipgf></svg>");
        QVERIFY(logo.width() == 2048 && logo.height() == 512);
        QVERIFY(at(logo, 0.3) == red && at(logo, 0.7) == green && at(logo, 0.1, 0.1).a == 0);
        QVERIFY(at(logo, 1.5) == blue && at(logo, 2.5) == green);
        CHECK_RANGE(coverOf(logo, 3), 0.08, 0.25);
    }

    void inkscapesMillimetresClonesLinksAndEmptyTextFrames() {
        QVERIFY(QDir(m_folder.path()).mkpath("art"));
        write("art/лого 1.bmp", pictureOf(Qt::blue, "bmp").toStdString());
        const Image logo = logoOf(
            "<?xml version='1.0' encoding='UTF-8' standalone='no'?>\n<svg width='40mm' height='10mm' viewBox='0 0 4 1' "
            "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' xmlns:xlink='http://www.w3.org/1999/xlink' "
            "xmlns:sodipodi='http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd' xmlns='http://www.w3.org/2000/svg' "
            "xmlns:svg='http://www.w3.org/2000/svg'><sodipodi:namedview pagecolor='#ffffff'><inkscape:grid/>"
            "</sodipodi:namedview><defs><inkscape:path-effect effect='spiro'/><meshgradient id='unused'/>"
            "<linearGradient id='a'><stop style='stop-color:#ff0000;stop-opacity:1' offset='0'/></linearGradient>"
            "<linearGradient inkscape:collect='always' xlink:href='#a' id='b'/></defs>"
            "<g inkscape:groupmode='layer' transform='translate(0,-287)'>"
            "<svg:rect id='r' y='287' width='1' height='1' style='fill:url(#b);stroke:none;stroke-dasharray:none;"
            "marker:none;paint-order:markers fill stroke;mix-blend-mode:normal;enable-background:accumulate'/>"
            "<use xlink:href='#r' x='0' y='0' width='100%' height='100%' transform='translate(1)'/>"
            "<image x='2' y='287' width='1' height='1' preserveAspectRatio='none' sodipodi:absref='/gone/1.bmp' "
            "xlink:href='art/%D0%BB%D0%BE%D0%B3%D0%BE%201.bmp'/><rect width='0' height='0'/>"
            "<text xml:space='preserve' x='3.1' y='287.85' style=\"font-style:normal;font-size:0.9px;line-height:1.25;"
            "font-family:sans-serif;-inkscape-font-specification:'sans-serif, Normal';letter-spacing:normal;"
            "fill:#00ff00\"><tspan sodipodi:role='line' x='3.1' y='287.85'>H</tspan></text>"
            "<flowRoot><flowRegion><rect width='4' height='400'/></flowRegion><flowPara/></flowRoot></g>"
            "<g inkscape:groupmode='layer' "
            "style='display:none'><flowRoot><flowPara>Notes</flowPara></flowRoot></g></svg>");
        QVERIFY(at(logo, 0.5) == red && at(logo, 1.5) == red && at(logo, 2.5) == blue);
        CHECK_RANGE(coverOf(logo, 3), 0.08, 0.25);
    }

    void figmasAlphaMasksShadowsPicturesAndWideColors() {
        const Image logo = logoOf(
            "<svg width='400' height='100' viewBox='0 0 400 100' fill='none' xmlns='http://www.w3.org/2000/svg' "
            "xmlns:xlink='http://www.w3.org/1999/xlink'><g clip-path='url(#clip0)'>"
            "<mask id='mask0' style='mask-type:alpha' maskUnits='userSpaceOnUse' x='0' y='0' width='50' height='100'>"
            "<rect width='50' height='100' fill='black'/></mask>"
            "<g mask='url(#mask0)'><rect width='100' height='100' fill='var(--fill-0, #00FF00)'/></g>"
            "<rect x='100' width='100' height='100' fill='#FF0000' "
            "style='fill:#FF0000;fill:color(display-p3 0.9175 0.2003 0.1386);fill-opacity:1;'/>"
            "<rect x='200' width='100' height='100' fill='url(#pattern0)'/>"
            "<g filter='url(#filter0_d)'><rect x='300' width='50' height='100' fill='#00FF00'/></g></g><defs>"
            "<pattern id='pattern0' patternContentUnits='objectBoundingBox' width='1' height='1'>"
            "<use xlink:href='#image0' transform='scale(0.125)'/></pattern>"
            "<filter id='filter0_d' x='300' y='0' width='100' height='100' filterUnits='userSpaceOnUse' "
            "color-interpolation-filters='sRGB'><feFlood flood-opacity='0' result='BackgroundImageFix'/>"
            "<feColorMatrix in='SourceAlpha' type='matrix' values='0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0' "
            "result='hardAlpha'/><feOffset dx='40'/><feGaussianBlur stdDeviation='0.5'/>"
            "<feComposite in2='hardAlpha' operator='out'/>"
            "<feColorMatrix type='matrix' values='0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0'/>"
            "<feBlend mode='normal' in2='BackgroundImageFix' result='effect1_dropShadow'/>"
            "<feBlend mode='normal' in='SourceGraphic' in2='effect1_dropShadow' result='shape'/></filter>"
            "<clipPath id='clip0'><rect width='400' height='100' fill='white'/></clipPath>"
            "<image id='image0' width='8' height='8' xlink:href='data:image/png;base64," +
            base64Of(Qt::blue) + "'/></defs></svg>");
        QVERIFY(at(logo, 0.25) == green && at(logo, 0.75).a == 0);
        QVERIFY(at(logo, 1.5) == red && at(logo, 2.5) == blue);
        QVERIFY(at(logo, 3.25) == green && at(logo, 3.7) == red && at(logo, 3.97).a == 0);
    }

    void withNoPageItIsAsLargeAsWhatItDraws() {
        const Image logo = logoOf("<svg><rect x='-30' y='500' width='400' height='100' fill='red'/></svg>");
        QVERIFY(logo.width() == 2048 && logo.height() == 512);
        QVERIFY(at(logo, 0.01, 0.01) == red && at(logo, 3.99, 0.99) == red);
        CHECK_MENTIONS(refusalOf("<svg xmlns='http://www.w3.org/2000/svg'/>"), "draws nothing");
    }

    void aLinkedSvgIsDrawn() {
        write("inner.svg", page("<rect width='4' height='1' fill='blue'/>"));
        QVERIFY(at(logoOf(page("<image href='inner.svg' width='4' height='1'/>")), 2) == blue);
    }

    void whatWouldBeLeftOutIsRefusedByName() {
        write("cut.png", pictureOf(Qt::red, "png").left(50).toStdString());
        write("loop.svg", page("<image href='loop.svg' width='4' height='1'/>"));
        for (const auto& [content, name] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"<flowRoot><flowPara>Hoops</flowPara></flowRoot>", "<flowRoot>"},
                 {"<foreignObject><div xmlns='http://www.w3.org/1999/xhtml' "
                  "style='background:conic-gradient(red,blue)'/>"
                  "</foreignObject>",
                  "<foreignObject>"},
                 {"<style>.a{fill:url(#m)}</style><defs><meshgradient id='m'/></defs><rect class='a' width='1' "
                  "height='1'/>",
                  "<meshgradient>"},
                 {"<defs><hatch id='h'/><rect id='r' width='1' height='1' fill='url(#h)'/></defs><use href='#r'/>",
                  "<hatch>"},
                 {"<rect width='1' height='1' style='--ink:red;fill:var(--ink)'/>", "var(--ink)"},
                 {"<image xlink:href='gone.png' width='1' height='1'/>", "links gone.png"},
                 {"<use href='gone.svg#a'/>", "links gone.svg"},
                 {"<image href='cut.png' width='1' height='1'/>", "cut.png is damaged"},
                 {"<image id='i' href='data:image/png;base64,AAAA' width='1' height='1'/>",
                  "<image id=\"i\"> is damaged"},
                 {"<image href='loop.svg' width='1' height='1'/>", "loop.svg"},
                 {"<g>", "is not valid SVG"}}) {
            CHECK_MENTIONS(refusalOf(page(content)), name);
        }
    }

    void whatOnlyOneRendererHasIsDrawnOrRefused() {
        write("shapes.svg", page("<rect id='a' width='1' height='1'/>"));
        for (const auto& [content, name] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"<path id='p' d='M0 .9H4'/><text font-size='1'><textPath href='#p'>H</textPath></text>",
                  "<textPath>"},
                 {"<filter id='f' filterUnits='userSpaceOnUse' x='0' y='0' width='4' height='1'>"
                  "<feDropShadow dx='-1' dy='0' stdDeviation='0'/></filter><rect x='1' width='1' height='1' "
                  "filter='url(#f)'/>",
                  "<feDropShadow>"},
                 {"<use href='shapes.svg#a'/>", "shapes.svg#a"}}) {
            if (const auto logo = read(page(content))) {
                CHECK_AT_LEAST(coverOf((*logo)->image(), 0), 0.08);
            } else {
                CHECK_MENTIONS(logo.error().text(), name);
            }
        }
    }

    void aPictureOutsideItsFolderIsNotRead() {
        const std::string outside = write("private.png", pictureOf(Qt::red, "png").toStdString());
        QVERIFY(QDir(m_folder.path()).mkpath("download"));
        for (const std::string& link : {std::string("../private.png"), std::string("..\\private.png"), outside}) {
            const std::string logo = write(QString("download/%1.svg").arg(++m_logos),
                                           page("<image href='" + link + "' width='1' height='1'/>"));
            CHECK_MENTIONS(errorOf(m_models.picture(logo)), "private.png, which is not in its folder");
        }
    }

private:
    std::string write(const QString& name, const std::string& bytes) {
        must(writeFile({m_folder.filePath(name), bytes}));
        return m_folder.filePath(name).toStdString();
    }

    Result<SharedBitmap> read(const std::string& svg) {
        return m_models.picture(write(QString("%1.svg").arg(++m_logos), svg));
    }
    Image logoOf(const std::string& svg) { return must(read(svg))->image(); }
    std::string refusalOf(const std::string& svg) { return errorOf(read(svg)); }

    QTemporaryDir m_folder;
    ModelFiles m_models;
    int m_logos = 0;
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::SvgTest)
#include "svg_test.moc"
